"""The headers that hold a page to its own origin."""


def headers_for(framed_by: str) -> dict[str, str]:
    return {
        "content-security-policy": (
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
            f"frame-ancestors {framed_by}"
        ),
        "referrer-policy": "same-origin",
        "x-content-type-options": "nosniff",
    }
