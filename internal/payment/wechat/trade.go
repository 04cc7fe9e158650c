package wechat

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/tollgate/tollgate/internal/payment"
	"github.com/tollgate/tollgate/internal/payment/internal/adapter"
)

const (
	maxDescriptionBytes = 127
	// timeLayout is RFC 3339 with a numeric offset, the only form that WeChat Pay documents.
	timeLayout = "2006-01-02T15:04:05-07:00"
)

var states = map[string]payment.State{
	"NOTPAY":     payment.Unpaid,
	"USERPAYING": payment.Unpaid,
	"SUCCESS":    payment.Paid,
	"REFUND":     payment.Refunded,
	"CLOSED":     payment.Closed,
	"REVOKED":    payment.Closed,
	"PAYERROR":   payment.Failed,
}

// transaction is a trade, as queries and callbacks describe it.
type transaction struct {
	MerchantID string `json:"mchid"`
	AppID      string `json:"appid"`
	Number     string `json:"out_trade_no"`
	ID         string `json:"transaction_id"`
	State      string `json:"trade_state"`
	Amount     struct {
		// Total is the order's amount. What the payer paid may be less, after a coupon.
		Total    int64  `json:"total"`
		Currency string `json:"currency"`
	} `json:"amount"`
}

func (g *gateway) report(t transaction) (payment.Report, error) {
	state, known := states[t.State]
	// A trade that was never paid need not name its application.
	if t.MerchantID != g.merchantID || (t.AppID != g.appID && (t.AppID != "" || state == payment.Paid)) {
		return payment.Report{}, payment.ErrForeign
	}
	if !known {
		return payment.Report{}, fmt.Errorf("the trade has the unknown state %q", t.State)
	}
	return adapter.Complete(payment.Report{
		Number:        t.Number,
		State:         state,
		Amount:        adapter.FromMinor(t.Amount.Total, adapter.CentPlaces),
		Currency:      strings.ToUpper(cmp.Or(t.Amount.Currency, adapter.CNY)),
		TransactionID: t.ID,
	})
}

func tradePath(number string) string {
	return "/v3/pay/transactions/out-trade-no/" + url.PathEscape(number)
}

func (g *gateway) Create(ctx context.Context, trade payment.Trade) (payment.Checkout, error) {
	total, err := adapter.ToMinor(trade.Amount, adapter.CentPlaces)
	if err != nil {
		return payment.Checkout{}, err
	}
	var created struct {
		CodeURL string `json:"code_url"`
	}
	err = g.call(ctx, http.MethodPost, "/v3/pay/transactions/native", object{
		"appid":        g.appID,
		"mchid":        g.merchantID,
		"description":  cmp.Or(adapter.Shorten(trade.Subject, maxDescriptionBytes), trade.Number),
		"out_trade_no": trade.Number,
		"time_expire":  trade.ExpiresAt.In(adapter.Beijing).Format(timeLayout),
		"notify_url":   g.notifyURL,
		"amount":       object{"total": total, "currency": adapter.CNY},
	}, &created)
	if err != nil {
		return payment.Checkout{}, err
	}
	if created.CodeURL == "" {
		return payment.Checkout{}, errors.New("the reply has no QR code")
	}
	return payment.Checkout{URL: created.CodeURL, QR: true}, nil
}

func (g *gateway) Query(ctx context.Context, trade payment.Trade) (payment.Report, error) {
	var found transaction
	err := g.call(ctx, http.MethodGet, tradePath(trade.Number)+"?mchid="+url.QueryEscape(g.merchantID), nil, &found)
	if adapter.Refused(err, "ORDER_NOT_EXIST", "ORDERNOTEXIST") {
		return payment.Report{Number: trade.Number, State: payment.Unpaid}, nil
	}
	if err != nil {
		return payment.Report{}, err
	}
	if err := adapter.CheckAbout(trade.Number, found.Number); err != nil {
		return payment.Report{}, err
	}
	return g.report(found)
}

func (g *gateway) Close(ctx context.Context, trade payment.Trade) error {
	err := g.call(ctx, http.MethodPost, tradePath(trade.Number)+"/close", object{"mchid": g.merchantID}, nil)
	switch {
	case adapter.Refused(err, "ORDER_PAID", "ORDERPAID"):
		return payment.ErrPaid
	case adapter.Refused(err, "ORDER_CLOSED", "ORDERCLOSED", "ORDER_NOT_EXIST", "ORDERNOTEXIST"):
		return nil
	}
	return err
}

// Probe has a message echoed, which proves the keys that sign in each direction.
func (g *gateway) Probe(ctx context.Context) error {
	message := rand.Text()
	var echo struct {
		Message string `json:"echo_message"`
	}
	if err := g.call(ctx, http.MethodPost, "/v3/security/echo", object{"echo_message": message}, &echo); err != nil {
		return err
	}
	return adapter.CheckAbout(message, echo.Message)
}
