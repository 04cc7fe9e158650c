package spending_test

import (
	"encoding/json"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tollgate/tollgate/internal/apptest"
	"github.com/tollgate/tollgate/internal/apptest/canteen"
	"github.com/tollgate/tollgate/internal/till"
)

// No body from a terminal makes the server fail, and only one that is accepted as new moves money.
// The token is put in front of the fields, so that the fuzzer gets past it.
func FuzzTerminalMessage(f *testing.F) {
	store := canteen.Open(apptest.New(f))
	diner, terminal := store.Diner("1001", "1000000"), store.Till("rice")
	for _, offline := range []bool{false, true} {
		sale, err := json.Marshal(store.Sale(diner, "1.5", canteen.Map{"ref": "sale-1", "offline": offline}))
		require.NoError(f, err)
		f.Add(false, string(sale[1:]))
	}
	f.Add(true, `"ref":"sale-1"}`)
	protocol := till.Protocol{Spending: store.Spending, Log: slog.New(slog.NewTextHandler(store.Logs, nil))}

	f.Fuzz(func(t *testing.T, void bool, fields string) {
		cash := func() string {
			position, err := store.Wallets.Position(t.Context(), diner)
			require.NoError(t, err)
			return position.CashBalance().String()
		}
		message := till.Message{TerminalID: terminal.ID, Operation: till.Purchases, Payload: []byte(`{"token":"` + terminal.Token + `",` + fields)}
		if void {
			message.Operation = till.Voids
		}
		before := cash()

		result := protocol.Answer(t.Context(), message)

		require.False(t, result.Retryable, store.Logs.Tail())
		_, err := json.Marshal(result)
		require.NoError(t, err)
		if !result.Accepted || result.Idempotent {
			require.Equal(t, before, cash())
		}
	})
}
