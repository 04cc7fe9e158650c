package rig

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tollgate/tollgate/internal/payment"
)

// RequireRefusal checks that err is a definite no.
func RequireRefusal(t testing.TB, err error) payment.Refusal {
	t.Helper()
	var refusal *payment.Refusal
	require.ErrorAs(t, err, &refusal)
	return *refusal
}

// RequireUnknown checks that err leaves the outcome open.
func RequireUnknown(t testing.TB, err error) {
	t.Helper()
	require.Error(t, err)
	require.NotErrorAs(t, err, new(*payment.Refusal))
	require.NotErrorIs(t, err, payment.ErrPaid)
}

// RequireSound checks what holds of every callback's outcome, whatever the input was.
func RequireSound(t testing.TB, report payment.Report, err error) {
	t.Helper()
	if err != nil {
		require.Zero(t, report)
		return
	}
	require.NotEmpty(t, report.State)
	if report.State == payment.Paid {
		require.NotEmpty(t, report.Number)
		require.NotEmpty(t, report.TransactionID)
		require.NotEmpty(t, report.Currency)
		require.True(t, report.Amount.IsPositive())
	}
}
