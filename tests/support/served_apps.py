"""An OAuth app on a running service, which connects by the device grant."""


class ServedApp:
    def __init__(self, service, owner, **fields):
        body = {"name": "Chatty", "redirect_uris": ["https://app.example/callback"], **fields}
        app = owner.post("/me/apps", json=body).raise_for_status().json()
        self.service, self.id = service, app["client_id"]
        self.credentials = {name: app[name] for name in ("client_id", "client_secret") if app[name]}

    def post(self, endpoint, **form):
        with self.service.client() as client:
            reply = client.post(
                f"{self.service.address}/oauth/{endpoint}", data=self.credentials | form
            )
        return reply.raise_for_status().json()

    def connect(self, player, scope="read play"):
        """Returns the app's tokens for the player."""
        device = self.post("device", scope=scope)
        player.post(
            "/me/authorizations", json={"user_code": device["user_code"]}
        ).raise_for_status()
        grant_type = "urn:ietf:params:oauth:grant-type:device_code"
        return self.post("token", grant_type=grant_type, device_code=device["device_code"])
