// Package modeltest drives the real wallet and a naive model of its rules with the same random
// operations, and requires the same replies, balances, ledgers and published states from both.
//
// The model (model_*_test.go) imports nothing of the server. When the two disagree, the rules decide.
//
// A plain go test replays one fixed seed in a few seconds. For a long run on fresh seeds:
//
//	go test ./internal/wallet/modeltest -timeout 0 -rapid.checks 2000 -rapid.seed 0
//
// A failure prints its seed, and the shortest sequence of operations that was found to cause it.
package modeltest
