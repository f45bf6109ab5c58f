"""The parlour as a static site: `build` writes it, and `scripts` run the `adapter` on Pyodide."""
