package gate_test

import (
	"net"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tollgate/tollgate/gate"
)

func TestDecide(t *testing.T) {
	now := time.Date(2026, time.March, 10, 4, 0, 0, 0, time.UTC)
	for value, reason := range map[string]string{
		`{"blocked":true,"block_reason":"banned","state_version":"x","later":[]}`: "banned",
		`{"blocked":true,"block_reason":"closed","grace_until":7}`:                "closed",
		`{"blocked":false,"grace_until":"2026-03-10T04:00:00.000000Z"}`:           "insufficient_balance",
		`{"blocked":false,"grace_until":"2026-03-10T04:00:00.000001Z"}`:           "",
		`{"blocked":false,"grace_until":null,"available":"-5.000000"}`:            "",
		`{"blocked":"true"}`: "", `junk`: "", ``: "", `[]`: "",
	} {
		decision := gate.Decide([]byte(value), now)
		assert.Equal(t, reason, decision.Reason, value)
		assert.Equal(t, reason == "", decision.Allowed, value)
	}
}

func TestUnreachableOrSilentRedisAllows(t *testing.T) {
	silent, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	client := redis.NewClient(&redis.Options{Addr: silent.Addr().String(), ReadTimeout: time.Hour})
	defer client.Close()
	allows := func() {
		decision := gate.New(client).Check(t.Context(), "acme")
		assert.True(t, decision.Allowed)
		assert.Error(t, decision.Err)
	}
	allows()
	require.NoError(t, silent.Close())
	allows()
}
