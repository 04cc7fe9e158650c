package channels

import (
	"context"
	"net/http"

	"github.com/tollgate/tollgate/internal/payment"
)

// SandboxPath is the pay page of sandbox mode, followed by an order's number.
const SandboxPath = "/pay/sandbox/"

// sandbox stands in for any gateway. Its page credits the order itself, so it has nothing to be asked about.
type sandbox struct{ baseURL string }

func (s sandbox) Create(_ context.Context, trade payment.Trade) (payment.Checkout, error) {
	return payment.Checkout{URL: s.baseURL + SandboxPath + trade.Number, QR: trade.WantQR}, nil
}

func (sandbox) VerifyCallback(context.Context, http.Header, []byte) (payment.Report, error) {
	return payment.Report{}, payment.ErrSignature
}

func (sandbox) Query(_ context.Context, trade payment.Trade) (payment.Report, error) {
	return payment.Report{Number: trade.Number, State: payment.Unpaid}, nil
}

func (sandbox) Close(context.Context, payment.Trade) error { return nil }

func (sandbox) Refund(context.Context, payment.Refund) (payment.RefundReport, error) {
	return payment.RefundReport{State: payment.RefundDone}, nil
}

func (s sandbox) QueryRefund(ctx context.Context, refund payment.Refund) (payment.RefundReport, error) {
	return s.Refund(ctx, refund)
}

func (sandbox) Probe(context.Context) error { return nil }
