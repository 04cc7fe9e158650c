package graph_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/tollgate/tollgate/graph"
	"github.com/tollgate/tollgate/graph/generated"
)

var schema = generated.NewExecutableSchema(generated.Config{}).Schema()

func TestEverythingIsDescribedAndGranted(t *testing.T) {
	for _, object := range schema.Types {
		if object.BuiltIn {
			continue
		}
		assert.NotEmpty(t, object.Description, object.Name)
		for _, value := range object.EnumValues {
			assert.NotEmpty(t, value.Description, "%s.%s", object.Name, value.Name)
		}
		for _, field := range object.Fields {
			if strings.HasPrefix(field.Name, "__") {
				continue
			}
			name := object.Name + "." + field.Name
			assert.NotEmpty(t, field.Description, name)
			for _, argument := range field.Arguments {
				assert.NotEmpty(t, argument.Description, "%s(%s)", name, argument.Name)
			}
			if object.Kind == ast.Object {
				assert.True(t, graph.IsGranted(schema, object.Name, field.Name), name)
			}
			if object == schema.Mutation {
				assert.Equal(t, "[UserError!]!", schema.Types[field.Type.Name()].Fields.ForName("userErrors").Type.String(), name)
			}
		}
	}
	for _, root := range []*ast.Definition{schema.Query, schema.Mutation} {
		assert.Nil(t, root.Directives.ForName("inherited"), "each field of %s must say who may call it", root.Name)
	}
}

func TestFieldWithoutADirectiveIsDenied(t *testing.T) {
	bare := gqlparser.MustLoadSchema(&ast.Source{Input: `type Query { forgotten: Int }`})
	assert.False(t, graph.IsGranted(bare, "Query", "forgotten"))
	assert.False(t, graph.IsGranted(bare, "Query", "unknown"))
}
