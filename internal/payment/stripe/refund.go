package stripe

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	sdk "github.com/stripe/stripe-go/v85"

	"github.com/tollgate/tollgate/internal/payment"
	"github.com/tollgate/tollgate/internal/payment/internal/adapter"
)

const (
	refundKey = "tollgate_refund"

	refundsPerPage = 100
	maxRefundPages = 10
)

// Refund looks before it pays, because Stripe forgets an idempotency key after a day.
func (g *gateway) Refund(ctx context.Context, refund payment.Refund) (payment.RefundReport, error) {
	amount, err := adapter.ToMinor(refund.Amount, places(g.currency))
	if err != nil {
		return payment.RefundReport{}, err
	}
	earlier, err := g.QueryRefund(ctx, refund)
	if err != nil {
		return payment.RefundReport{}, adapter.Undecided(err)
	}
	if earlier.State != payment.RefundAbsent {
		return earlier, nil
	}
	params := &sdk.RefundCreateParams{
		PaymentIntent: &refund.TransactionID,
		Amount:        &amount,
		Metadata:      map[string]string{refundKey: refund.Number},
	}
	params.SetIdempotencyKey("tollgate-refund-" + refund.Number)
	created, err := g.api.V1Refunds.Create(ctx, params)
	if err != nil {
		return payment.RefundReport{}, g.translate(ctx, err)
	}
	return g.refundReport(refund, created)
}

func (g *gateway) QueryRefund(ctx context.Context, refund payment.Refund) (payment.RefundReport, error) {
	if refund.TransactionID == "" {
		return payment.RefundReport{}, errors.New("the refund names no payment")
	}
	params := &sdk.RefundListParams{PaymentIntent: &refund.TransactionID}
	params.Limit = new(int64(refundsPerPage))
	for range maxRefundPages {
		page := g.api.V1Refunds.List(ctx, params)
		if err := page.Err(); err != nil {
			return payment.RefundReport{}, g.translate(ctx, err)
		}
		// Any JSON object would pass for an empty list, and "absent" is what allows paying.
		if page.Meta().URL == "" {
			return payment.RefundReport{}, errors.New("the reply is not a list of refunds")
		}
		for _, found := range page.Data() {
			if found.Metadata[refundKey] == refund.Number {
				return g.refundReport(refund, found)
			}
			params.StartingAfter = &found.ID
		}
		if !page.Meta().HasMore {
			return payment.RefundReport{State: payment.RefundAbsent}, nil
		}
	}
	return payment.RefundReport{}, fmt.Errorf("the payment has more than %d pages of refunds", maxRefundPages)
}

func (g *gateway) refundReport(asked payment.Refund, found *sdk.Refund) (payment.RefundReport, error) {
	if amount := adapter.FromMinor(found.Amount, places(g.currency)); !amount.Equal(asked.Amount) {
		return payment.RefundReport{}, fmt.Errorf("refund %s is for %s at the channel", asked.Number, amount)
	}
	switch found.Status {
	case sdk.RefundStatusSucceeded:
		return payment.RefundReport{State: payment.RefundDone}, nil
	case sdk.RefundStatusPending, sdk.RefundStatusRequiresAction:
		return payment.RefundReport{State: payment.RefundPending, Detail: string(found.Status)}, nil
	case sdk.RefundStatusFailed, sdk.RefundStatusCanceled:
		return payment.RefundReport{State: payment.RefundFailed, Detail: cmp.Or(string(found.FailureReason), string(found.Status))}, nil
	}
	return payment.RefundReport{}, fmt.Errorf("the refund has the unknown status %q", found.Status)
}
