"""The messages of dynamic registration."""

from typing import Annotated, Any

from pydantic import Field

from mashq_lti.protocol.messages import Address, Identifier, Lenient, Message
from mashq_lti.protocol.vocabulary import SPEC

TOOL_CONFIGURATION = f"{SPEC}/lti-tool-configuration"


class Configuration(Message):
    issuer: Address
    authorization_endpoint: Address
    token_endpoint: Address
    jwks_uri: Address
    registration_endpoint: Address
    authorization_server: Annotated[Address | None, Lenient] = None
    scopes_supported: Annotated[list[str] | None, Lenient] = None
    platform: Annotated[dict[str, Any] | None, Lenient] = Field(
        None, validation_alias=f"{SPEC}/lti-platform-configuration"
    )

    @property
    def product_code(self) -> str:
        return str((self.platform or {}).get("product_family_code", ""))


class Deployment(Message):
    deployment_id: Annotated[Identifier | None, Lenient] = None


class Registered(Deployment):
    client_id: Identifier
    tool: Annotated[Deployment | None, Lenient] = Field(None, validation_alias=TOOL_CONFIGURATION)
