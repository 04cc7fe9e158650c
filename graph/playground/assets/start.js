// A link may hand over a JWT as #token=…. It leaves the address bar at once, and lasts as long as the tab.
const handedOver = new URLSearchParams(location.hash.slice(1)).get("token");
if (handedOver) {
  sessionStorage.setItem("tollgate.token", handedOver);
  history.replaceState(null, "", location.pathname);
}
const token = sessionStorage.getItem("tollgate.token") ?? "<the output of: tollgate token --user ID>";

ReactDOM.createRoot(document.getElementById("graphiql")).render(
  React.createElement(GraphiQL, {
    fetcher: GraphiQL.createFetcher({ url: "/graphql", enableIncrementalDelivery: false }),
    headers: JSON.stringify({ Authorization: `Bearer ${token}` }, null, 2),
    defaultEditorToolsVisibility: "headers",
    defaultQuery: `{
  viewer {
    userId
    staffScopes
    workspaces {
      nodes {
        id
        wallet { available state }
      }
    }
  }
}
`,
  }),
);
