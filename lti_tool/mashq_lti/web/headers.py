"""Security headers. Static files get them too, since a Worker obeys its own script's policy."""

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        "script-src 'self' 'wasm-unsafe-eval'",
        # An editor with no server reads its own recordings back, to pack them.
        "connect-src 'self' blob:",
        "img-src 'self' blob: data:",
        "media-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        # Deep Linking posts back to the LMS, which may redirect to any of its hosts.
        "form-action 'self' https: http://localhost:* http://*.localhost:* http://127.0.0.1:*",
    ]
)

# Any page may frame us: without a launch or a session token, a frame holds nothing of anyone's.
SECURITY_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",
}
