"""What the page may load and run. The server sends this as a header, and the static site has it in its page."""

DIRECTIVES = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self' data:",
    "connect-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
    # No string can become markup, so text from a card or a link stays text even if the front end slips.
    "require-trusted-types-for": "'script'",
    "trusted-types": "'none'",
}


def content_security_policy(changes: dict[str, str]) -> str:
    return "; ".join(f"{name} {sources}" for name, sources in (DIRECTIVES | changes).items())
