package alipay_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tollgate/tollgate/internal/payment"
	"github.com/tollgate/tollgate/internal/payment/alipay"
	"github.com/tollgate/tollgate/internal/payment/internal/rig"
	"github.com/tollgate/tollgate/internal/payment/paymenttest"
)

type channel = rig.Rig[*paymenttest.Alipay]

func newChannel(t testing.TB, mode paymenttest.Mode) *channel {
	t.Helper()
	return rig.New(t, alipay.Provider, paymenttest.NewAlipay, mode)
}

func TestAnUnscannedTradeIsNotClosedUntilItExpires(t *testing.T) {
	r := newChannel(t, paymenttest.KeyMode)
	r.Fake.HoldScans(true)
	trade := r.Offer(r.NewTrade())
	assert.Equal(t, payment.Unpaid, r.Report(trade).State)
	rig.RequireUnknown(t, r.Close(t.Context(), trade))
	r.Advance(rig.Lifetime)
	require.NoError(t, r.Close(t.Context(), trade))
	assert.Error(t, r.Fake.Pay(trade.Number))
}

func TestMixedUpCertificatesAreRefused(t *testing.T) {
	r := newChannel(t, paymenttest.CertificateMode)
	right := r.Fake.Credentials()
	for field, value := range map[string]string{
		"app_certificate":    right["alipay_certificate"],
		"alipay_certificate": right["app_certificate"],
		"alipay_public_key":  newChannel(t, paymenttest.KeyMode).Fake.Credentials()["alipay_public_key"],
	} {
		r.RequireInvalid(r.Settings(map[string]string{field: value}), field)
	}
}

func TestARefundOnRecordWithNoStatusIsNeverARefusal(t *testing.T) {
	r := newChannel(t, paymenttest.KeyMode)
	r.Fake.OmitRefundStatus()
	refund := r.NewRefund(r.PaidTrade(), "100.10")
	r.RequireRefund(refund, payment.RefundDone)
	_, err := r.Refund(t.Context(), refund)
	rig.RequireUnknown(t, err)
}
