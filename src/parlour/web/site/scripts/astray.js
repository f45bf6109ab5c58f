// A page's own address, as "Copy link" gives it, means something only to a browser that has the site.
const address = location.href.replace(/\/app\/[^/]+\//, "/#/");
if (address !== location.href) location.replace(address);
