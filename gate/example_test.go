package gate_test

import (
	"context"
	"fmt"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/redis/go-redis/v9"

	"github.com/tollgate/tollgate/gate"
)

// A gateway asks before each request. The embedded Redis stands in for the one that Tollgate publishes to.
func Example() {
	server, err := miniredis.Run()
	if err != nil {
		panic(err)
	}
	defer server.Close()
	client := redis.NewClient(&redis.Options{Addr: server.Addr()})
	defer client.Close()
	client.Set(context.Background(), gate.Key("acme"), `{"state":"overdue","blocked":true,"block_reason":"insufficient_balance"}`, 0)

	tollgate := gate.New(client)
	tollgate.Timeout = 5 * time.Second
	for _, customer := range []string{"acme", "globex"} {
		if decision := tollgate.Check(context.Background(), customer); decision.Allowed {
			fmt.Println(customer, "is served")
		} else {
			fmt.Println(customer, "is refused:", decision.Reason)
		}
	}
	// Output:
	// acme is refused: insufficient_balance
	// globex is served
}
