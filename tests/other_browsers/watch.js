// Runs ahead of every page's own scripts, and keeps what goes wrong where a test can read it.
{
  const keep = (what) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${what}\n`;
  };
  // WebKit also reports a picture that was still loading when its page was left.
  const failed = ({ message, filename, lineno, target }) => {
    if (message) keep(`${message} at ${filename}:${lineno}`);
    else if (target.localName === "script") keep(`cannot load ${target.src}`);
  };
  addEventListener("error", failed, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => keep(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    keep(`${violatedDirective} blocks ${blockedURI}`),
  );
}
