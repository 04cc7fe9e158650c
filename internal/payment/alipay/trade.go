package alipay

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/tollgate/tollgate/internal/money"
	"github.com/tollgate/tollgate/internal/payment"
	"github.com/tollgate/tollgate/internal/payment/internal/adapter"
)

const maxSubjectBytes = 256

var (
	subjectCleaner = strings.NewReplacer("/", " ", "=", " ", "&", " ")

	states = map[string]payment.State{
		"WAIT_BUYER_PAY": payment.Unpaid,
		"TRADE_SUCCESS":  payment.Paid,
		"TRADE_FINISHED": payment.Paid,
		"TRADE_CLOSED":   payment.Closed,
	}

	errStillPayable = errors.New("the payer has not opened the trade, so Alipay cannot close it before it expires")
)

func formatYuan(amount money.Amount) (string, error) {
	_, err := adapter.ToMinor(amount, adapter.CentPlaces)
	return amount.Decimal().StringFixed(adapter.CentPlaces), err
}

func (g *gateway) Create(ctx context.Context, trade payment.Trade) (payment.Checkout, error) {
	total, err := formatYuan(trade.Amount)
	if err != nil {
		return payment.Checkout{}, err
	}
	subject := strings.TrimSpace(adapter.Shorten(subjectCleaner.Replace(trade.Subject), maxSubjectBytes))
	business := content{
		"out_trade_no": trade.Number,
		"total_amount": total,
		"subject":      cmp.Or(subject, trade.Number),
		"time_expire":  formatTime(trade.ExpiresAt),
	}
	if trade.WantQR {
		return g.createQR(ctx, trade.Number, business)
	}
	business["product_code"] = "FAST_INSTANT_TRADE_PAY"
	form, err := g.signedForm("alipay.trade.page.pay", business, trade.ReturnURL)
	if err != nil {
		return payment.Checkout{}, err
	}
	return payment.Checkout{URL: g.url + "?" + form.Encode()}, nil
}

func (g *gateway) createQR(ctx context.Context, number string, business content) (payment.Checkout, error) {
	business["product_code"] = "FACE_TO_FACE_PAYMENT"
	created, err := g.call(ctx, "alipay.trade.precreate", business)
	if err != nil {
		return payment.Checkout{}, err
	}
	if err := adapter.CheckAbout(number, created.Number); err != nil {
		return payment.Checkout{}, err
	}
	if created.QRCode == "" {
		return payment.Checkout{}, errors.New("the reply has no QR code")
	}
	return payment.Checkout{URL: created.QRCode, QR: true}, nil
}

func (g *gateway) Query(ctx context.Context, trade payment.Trade) (payment.Report, error) {
	found, err := g.call(ctx, "alipay.trade.query", content{"out_trade_no": trade.Number})
	if adapter.Refused(err, tradeNotExist) {
		// Alipay learns of a trade only when the payer opens it.
		return payment.Report{Number: trade.Number, State: payment.Unpaid}, nil
	}
	if err != nil {
		return payment.Report{}, err
	}
	if err := adapter.CheckAbout(trade.Number, found.Number); err != nil {
		return payment.Report{}, err
	}
	state, known := states[found.TradeStatus]
	if !known {
		return payment.Report{}, fmt.Errorf("the trade has the unknown status %q", found.TradeStatus)
	}
	return newReport(state, found.Number, found.TradeNo, found.TotalAmount.String())
}

func newReport(state payment.State, number, tradeNo, total string) (payment.Report, error) {
	amount, err := money.Parse(cmp.Or(total, "0"))
	if err != nil {
		return payment.Report{}, fmt.Errorf("total_amount %w", err)
	}
	return adapter.Complete(payment.Report{
		Number: number, State: state, Amount: amount, Currency: adapter.CNY, TransactionID: tradeNo,
	})
}

func (g *gateway) Close(ctx context.Context, trade payment.Trade) error {
	_, err := g.call(ctx, "alipay.trade.close", content{"out_trade_no": trade.Number})
	if adapter.Refused(err, tradeNotExist) {
		if g.clock().Before(trade.ExpiresAt) {
			return errStillPayable
		}
		return nil
	}
	if !adapter.Refused(err) {
		return err
	}
	// A paid trade and a closed one get the same refusal.
	report, queryErr := g.Query(ctx, trade)
	switch {
	case queryErr != nil:
		return queryErr
	case report.State == payment.Paid:
		return payment.ErrPaid
	case report.State == payment.Closed:
		return nil
	}
	return err
}

// Probe asks for a trade that cannot exist. A signed "no such trade" proves both keys.
func (g *gateway) Probe(ctx context.Context) error {
	_, err := g.Query(ctx, payment.Trade{Number: "PROBE" + rand.Text()})
	return err
}
