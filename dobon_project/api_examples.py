"""The requests that `/docs` fills in. Without them, Swagger UI invents values that are refused."""

from typing import Any, Final

from .core.api.openapi.shapes import Schema

USERNAME: Final = "hanako"
PASSWORD: Final = "correct horse battery"
EMAIL: Final = "hanako@example.com"
CODE: Final = "the code from the e-mail"
INVITE_CODE: Final = "the code from the link"
USER_CODE: Final = "BCDF-GHJK"
ATTEMPT: Final = "the attempt that start_sign_in gave"
ID_TOKEN: Final = "the ID token from the provider"

# By operation id. Every operation that takes a body needs one.
BODIES: Final[dict[str, dict[str, Any]]] = {
    "access_game": {"invite_code": INVITE_CODE},
    "add_bot": {"level": "normal"},
    "answer_authorization": {"user_code": USER_CODE},
    "ask_for_password_reset": {"email": EMAIL},
    "change_default_orders": {"correspondence": {"forced": "auto"}},
    "change_orders": {"reach": "auto", "claims": "auto", "min_points": 10},
    # A correspondence game waits for a reader who is looking for the next request.
    "create_game": {"ruleset": "dobon", "pace": "correspondence", "players": 2, "bots": ["normal"]},
    "create_app": {"name": "My app", "redirect_uris": ["http://127.0.0.1/callback"]},
    "create_club": {"name": "Friday night", "settings": {"house_rules": {"hand_size": 5}}},
    "create_device": {
        "kind": "web_push",
        "endpoint": "https://push.example/subscription",
        # These are the keys of RFC 8291's example.
        "keys": {
            "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcx"
            "aOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
            "auth": "BTBZMqHH6r4Tts7J_aSIgg",
        },
    },
    "create_token": {"name": "my bot", "scopes": ["read", "play"]},
    "create_webhook": {"url": "https://hooks.example/dobon", "types": ["your_move"]},
    "enter_queue": {"ruleset": "dobon", "pace": "correspondence", "players": 2},
    "invite": {"username": USERNAME},
    "join_club": {"invite_code": INVITE_CODE},
    "join_game": {"orders": {"reach": "auto"}},
    "leave_game": {"resign": True},
    "link_identity": {"attempt": ATTEMPT, "id_token": ID_TOKEN, "current_password": PASSWORD},
    "log_in": {"username": USERNAME, "password": PASSWORD},
    "make_move": {"type": "draw"},
    "preview_authorization": {"user_code": USER_CODE},
    "preview_club": {"invite_code": INVITE_CODE},
    "report_player": {"username": USERNAME, "reason": "stalling", "text": "Never moves."},
    "reset_password": {"code": CODE, "password": PASSWORD},
    "set_app_webhook": {"url": "https://hooks.example/dobon", "types": ["your_move"]},
    "sign_in": {"attempt": ATTEMPT, "id_token": ID_TOKEN},
    "sign_up": {"username": USERNAME, "password": PASSWORD},
    "start_season": {"name": "Spring"},
    "start_vacation": {"days": 1},
    "update_account": {"language": "en"},
    "update_app": {"name": "My better app"},
    "update_club": {"name": "Saturday night"},
    "update_device": {"types": ["your_move", "invited"]},
    "update_member": {"role": "organiser"},
    "verify_email": {"code": CODE},
    "verify_email_by_link": {"code": CODE},
}

# By name. An id has no example, because it comes from an earlier reply.
PATH_PARAMETERS: Final = {"provider": "google", "ruleset": "dobon", "username": USERNAME}


def add_examples(result: Schema, **_: Any) -> Schema:
    """Add the examples to the schema. It is a post-processing hook."""
    for methods in result["paths"].values():
        for operation in methods.values():
            if body := BODIES.get(operation["operationId"]):
                operation["requestBody"]["content"]["application/json"]["example"] = body
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "path" and parameter["name"] in PATH_PARAMETERS:
                    parameter["example"] = PATH_PARAMETERS[parameter["name"]]
    return result
