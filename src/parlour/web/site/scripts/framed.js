// The first script of every page in the static site. It ties the page to the tab around it.

(() => {
  const { tab } = parent;
  document.head.append(
    Object.assign(document.createElement("base"), { target: tab.arrive(window) }),
  );

  const mirror = () => tab.mirror(window);
  new MutationObserver(mirror).observe(document.querySelector("title"), { childList: true });
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (...state) => {
    replaceState(...state);
    mirror();
  };

  // A browser honours autofocus once in a tab.
  addEventListener("DOMContentLoaded", () => {
    focus();
    [...document.querySelectorAll("[autofocus]")].find((each) => !each.closest("dialog"))?.focus();
    tab.loaded(window);
  });

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || link.target || event.defaultPrevented) return;
    if (link.getAttribute("href").startsWith("#")) {
      event.preventDefault();
      location.replace(link.href);
    } else if (!tab.owns(link.href)) {
      link.target = "_top";
    } else if (link.hasAttribute("download")) {
      // Chromium would ask the host for it. Its own headers make it a download.
      link.removeAttribute("download");
    } else if (!(event.ctrlKey || event.metaKey || tab.mayLeave())) {
      event.preventDefault();
    }
  });

  // The browser's own shortcut would print the tab, with one screenful of this page.
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    print();
  });

  window.WebSocket = class {
    #port;

    constructor(url) {
      this.#port = tab.connect(url);
      this.#port.onmessage = ({ data }) =>
        typeof data === "string" ? this.onmessage?.({ data }) : this.onclose?.({ code: data });
      addEventListener("pagehide", () => this.close());
    }

    // This connection cannot break, though Python may be too busy to answer a ping.
    send(text) {
      const { type, id } = JSON.parse(text);
      if (type === "ping") {
        setTimeout(() => this.onmessage?.({ data: JSON.stringify({ type: "done", id }) }));
      } else {
        this.#port.postMessage(text);
        tab.moved();
      }
    }

    close() {
      this.#port.postMessage(1000);
    }
  };
})();
