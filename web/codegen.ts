import type { CodegenConfig } from "@graphql-codegen/cli";

export default {
  schema: "../schema/*.graphql",
  documents: ["src/**/*.{ts,tsx}", "!src/api/generated/**"],
  generates: {
    "src/api/generated/": {
      preset: "client",
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: "string",
        enumsAsTypes: true,
        useTypeImports: true,
        strictScalars: true,
        scalars: { Money: "string", Time: "string", Date: "string" },
      },
    },
  },
} satisfies CodegenConfig;
