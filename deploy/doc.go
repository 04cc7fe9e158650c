// Package deploy holds the files that an operator copies, and their tests. docs/operating.md explains them.
package deploy
