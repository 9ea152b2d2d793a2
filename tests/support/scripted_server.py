"""An httpx transport that gives prepared replies."""

import httpx


class ScriptedServer(httpx.MockTransport):
    """Gives its replies in order. Each is a response, JSON for a 200, or an exception to raise."""

    def __init__(self, *replies):
        super().__init__(self._answer)
        self.replies, self.requests = list(replies), []

    def _answer(self, request):
        self.requests.append(request)
        reply = self.replies.pop(0)
        if isinstance(reply, BaseException):
            raise reply
        return reply if isinstance(reply, httpx.Response) else httpx.Response(200, json=reply)
