package stripe

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	sdk "github.com/stripe/stripe-go/v85"

	"github.com/tollgate/tollgate/internal/payment"
	"github.com/tollgate/tollgate/internal/payment/internal/adapter"
)

const (
	// orderKey marks Tollgate's sessions. A payer can set client_reference_id
	// on any of the account's payment links, but cannot set metadata.
	orderKey = "tollgate_order"

	maxNameBytes = 250
)

func (g *gateway) Create(ctx context.Context, trade payment.Trade) (payment.Checkout, error) {
	amount, err := adapter.ToMinor(trade.Amount, places(g.currency))
	if err != nil {
		return payment.Checkout{}, err
	}
	session, err := g.api.V1CheckoutSessions.Create(ctx, g.sessionParams(trade, amount))
	switch {
	case err != nil:
		return payment.Checkout{}, g.translate(ctx, err)
	case session.ID == "" || session.URL == "":
		return payment.Checkout{}, errors.New("the reply has no Checkout session")
	case session.Livemode != g.live:
		return payment.Checkout{}, payment.ErrForeign
	}
	return payment.Checkout{URL: session.URL, Session: session.ID}, nil
}

func (g *gateway) sessionParams(trade payment.Trade, amount int64) *sdk.CheckoutSessionCreateParams {
	metadata := map[string]string{orderKey: trade.Number}
	params := &sdk.CheckoutSessionCreateParams{
		Mode:               new(string(sdk.CheckoutSessionModePayment)),
		ClientReferenceID:  &trade.Number,
		ExpiresAt:          new(trade.ExpiresAt.Unix()),
		Metadata:           metadata,
		PaymentIntentData:  &sdk.CheckoutSessionCreatePaymentIntentDataParams{Metadata: metadata},
		PaymentMethodTypes: sdk.StringSlice(g.methods),
		// The payer pays in the order's currency, so that amounts compare.
		AdaptivePricing: &sdk.CheckoutSessionCreateAdaptivePricingParams{Enabled: new(false)},
		LineItems: []*sdk.CheckoutSessionCreateLineItemParams{{
			Quantity: new(int64(1)),
			PriceData: &sdk.CheckoutSessionCreateLineItemPriceDataParams{
				Currency:   new(strings.ToLower(g.currency)),
				UnitAmount: &amount,
				ProductData: &sdk.CheckoutSessionCreateLineItemPriceDataProductDataParams{
					Name: new(cmp.Or(adapter.Shorten(trade.Subject, maxNameBytes), trade.Number)),
				},
			},
		}},
	}
	if trade.ReturnURL != "" {
		params.SuccessURL, params.CancelURL = &trade.ReturnURL, &trade.ReturnURL
	}
	if slices.Contains(g.methods, "wechat_pay") {
		params.PaymentMethodOptions = &sdk.CheckoutSessionCreatePaymentMethodOptionsParams{
			WeChatPay: &sdk.CheckoutSessionCreatePaymentMethodOptionsWeChatPayParams{Client: new("web")},
		}
	}
	params.SetIdempotencyKey("tollgate-checkout-" + trade.Number)
	return params
}

func (g *gateway) Query(ctx context.Context, trade payment.Trade) (payment.Report, error) {
	unheardOf := payment.Report{Number: trade.Number, State: payment.Unpaid}
	if trade.Session == "" {
		// No payer has a page of a session that was never stored.
		return unheardOf, nil
	}
	session, err := g.api.V1CheckoutSessions.Retrieve(ctx, trade.Session, &sdk.CheckoutSessionRetrieveParams{
		Expand: []*string{new("payment_intent.latest_charge")},
	})
	if err != nil {
		if err = g.translate(ctx, err); adapter.Refused(err, string(sdk.ErrorCodeResourceMissing)) {
			return unheardOf, nil
		}
		return payment.Report{}, err
	}
	if session.Livemode != g.live {
		return payment.Report{}, payment.ErrForeign
	}
	if err := adapter.CheckAbout(trade.Number, session.ClientReferenceID); err != nil {
		return payment.Report{}, err
	}
	report := payment.Report{
		Number:   trade.Number,
		State:    sessionState(session),
		Amount:   adapter.FromMinor(session.AmountTotal, places(string(session.Currency))),
		Currency: strings.ToUpper(string(session.Currency)),
		Session:  session.ID,
	}
	if session.PaymentIntent != nil {
		report.TransactionID = session.PaymentIntent.ID
	}
	return adapter.Complete(report)
}

func sessionState(session *sdk.CheckoutSession) payment.State {
	intent := cmp.Or(session.PaymentIntent, &sdk.PaymentIntent{})
	switch {
	case session.PaymentStatus == sdk.CheckoutSessionPaymentStatusPaid:
		// A session says "paid" for ever, so only its charge tells of money that has gone back.
		if charge := intent.LatestCharge; charge != nil && charge.AmountRefunded > 0 {
			return payment.Refunded
		}
		return payment.Paid
	case session.Status == sdk.CheckoutSessionStatusExpired:
		return payment.Closed
	case session.Status == sdk.CheckoutSessionStatusComplete &&
		(intent.Status == sdk.PaymentIntentStatusRequiresPaymentMethod || intent.Status == sdk.PaymentIntentStatusCanceled):
		return payment.Failed
	}
	return payment.Unpaid
}

func (g *gateway) Close(ctx context.Context, trade payment.Trade) error {
	if trade.Session == "" {
		return nil
	}
	session, err := g.api.V1CheckoutSessions.Expire(ctx, trade.Session, &sdk.CheckoutSessionExpireParams{})
	if err == nil {
		return adapter.CheckAbout(trade.Session, session.ID)
	}
	if err = g.translate(ctx, err); !adapter.Refused(err) {
		return err
	}
	// Stripe gives the same refusal for every session that is no longer open.
	report, queryErr := g.Query(ctx, trade)
	switch {
	case queryErr != nil:
		return queryErr
	case report.State == payment.Paid || report.State == payment.Refunded:
		return payment.ErrPaid
	case report.State == payment.Closed || report.State == payment.Failed:
		return nil
	}
	return err
}
