// Tollgate is a prepaid billing backend. Run it with no arguments for local mode, or with --help.
package main

import (
	"os"

	"github.com/tollgate/tollgate/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
