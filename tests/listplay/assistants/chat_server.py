"""A loopback server of chat completions, which answers as a function says."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Request(NamedTuple):
    path: str
    headers: dict
    body: dict


class Reply(NamedTuple):
    body: object  # Bytes, or what JSON can hold.
    status: int = 200
    headers: tuple = ()
    missing: int = 0  # Bytes that are promised and never sent.


def saying(content, finish_reason="stop", **message):
    choice = {"finish_reason": finish_reason, "message": {"role": "assistant", "content": content, **message}}
    return Reply({"choices": [choice]})


@contextmanager
def chat_server(answer):
    """Gives the API's address. `answer` takes a Request, and gives a Reply or else None for silence."""
    closing = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if (reply := answer(Request(self.path, dict(self.headers), body))) is None:
                closing.wait()
                return
            content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
            with suppress(ConnectionError):
                self.send_response(reply.status)
                for header in [*reply.headers, ("Content-Length", len(content) + reply.missing)]:
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(content)

        def log_message(self, *_arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            closing.set()
            server.shutdown()


@contextmanager
def scripted(*replies):
    """Gives the address, and the requests as they come. A dict is what the model says, as JSON."""
    requests = []

    def answer(request):
        requests.append(request)
        reply = replies[len(requests) - 1]
        return saying(json.dumps(reply)) if isinstance(reply, dict) else reply

    with chat_server(answer) as url:
        yield url, requests
