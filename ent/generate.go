// Package ent is Tollgate's data access, generated from the entities in ent/schema.
package ent

//go:generate go tool ent generate --feature sql/lock,sql/upsert,sql/modifier --template ./template ./schema
