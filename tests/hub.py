"""A model hub on loopback, which can stall, drop connections and send damage."""

import hashlib
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}
        self.asked = []
        self.starts = []  # the first byte of each download
        self.most_at_once = self.stall_at = None
        self.goes_on = Event()
        self.honours_ranges, self.garbles = True, False


def digest_of(content):
    if len(content) > 1000:
        return hashlib.sha256(content).hexdigest()
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        content = self.server.files.get(self.path.rpartition("/")[2])
        if content is None:
            self.send_error(503)
        else:
            self._begin(200, {"ETag": f'"{digest_of(content)}"', "Content-Length": len(content)})

    def do_GET(self):
        hub = self.server
        if not self.path.startswith("/store/"):
            self._begin(302, {"Location": f"/store{self.path}", "Content-Length": 0})
            return
        content = hub.files[self.path.rpartition("/")[2]]
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.honours_ranges else 0
        hub.starts.append(start)
        self._begin(206 if start else 200, {"Content-Length": len(content) - start})
        rest = (content[::-1] if hub.garbles else content)[start:][: hub.most_at_once]
        with suppress(ConnectionError):
            if stall_at := hub.stall_at:
                self.wfile.write(rest[:stall_at])
                hub.goes_on.wait()
            self.wfile.write(rest[stall_at:])

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(monkeypatch, hubs_cache):
    """Points this process and its children at a hub of their own, with an empty cache of the hub's."""
    from huggingface_hub import close_session, constants

    with Hub() as hub:
        Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        for name, value in {"HF_ENDPOINT": address, "HF_HUB_CACHE": hubs_cache, "NO_PROXY": "127.0.0.1"}.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.delenv("GM_ASSISTANT_ENCODER", raising=False)
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(hubs_cache))
        close_session()
        try:
            yield hub
        finally:
            hub.goes_on.set()
            hub.shutdown()
            close_session()
