import "@mantine/core/styles.css";
import "@mantine/charts/styles.css";
import "@mantine/notifications/styles.css";
import "./styles.css";

import { createTheme, MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { setNonce } from "get-nonce";
import { createRoot } from "react-dom/client";
import { restoreSignIn } from "./api/auth";
import { queryClient } from "./api/client";
import { App } from "./App";
import { locale, t } from "./lib/language";

const nonce = document.querySelector<HTMLMetaElement>("meta[property=csp-nonce]")?.nonce ?? "";
setNonce(nonce); // For the style that locks scrolling behind a dialog.
document.documentElement.lang = locale;

const theme = createTheme({
  primaryColor: "indigo",
  primaryShade: 8,
  defaultRadius: "md",
  respectReducedMotion: true,
  components: {
    Checkbox: { defaultProps: { radius: "sm" } },
    Notification: { defaultProps: { closeButtonProps: { "aria-label": t("Close", "关闭") } } },
  },
});

// The library's own grey has too little contrast for small text.
const cssVariables = () => ({ variables: {}, dark: {}, light: { "--mantine-color-dimmed": "#646c75" } });

function draw(signInFailure?: Error) {
  createRoot(document.getElementById("root")!).render(
    <MantineProvider
      theme={theme}
      forceColorScheme="light"
      getStyleNonce={() => nonce}
      cssVariablesResolver={cssVariables}
    >
      <QueryClientProvider client={queryClient}>
        <Notifications position="top-center" />
        <App signInFailure={signInFailure} />
      </QueryClientProvider>
    </MantineProvider>,
  );
}

restoreSignIn().then(() => draw(), draw);
