"""What runs inside the browser, in place of `web/server`."""
