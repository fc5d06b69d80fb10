"""The parts of a platform's messages that Mashq reads. All else, email included, is dropped."""

from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import parse_qs

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from mashq import InputError
from mashq_lti.protocol.vocabulary import CLAIM, DEEP_LINKING_CLAIM, SPEC

# PostgreSQL cannot store NUL.
Identifier = Annotated[str, StringConstraints(min_length=1, max_length=255, pattern=r"^[^\x00]*$")]
Address = Annotated[str, StringConstraints(min_length=1, max_length=2000, pattern=r"^[^\x00]*$")]


def _or_none(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        return None


def _tidy(text: str | None) -> str:
    return (text or "").replace("\0", "").strip()[:200]


# A fault in something optional, such as PHP's [] for an empty object, must not stop a lesson.
Lenient = WrapValidator(_or_none)
Label = Annotated[
    Annotated[str, StringConstraints(min_length=1)] | None, Lenient, AfterValidator(_tidy)
]


class Message(BaseModel, coerce_numbers_to_str=True):
    pass


M = TypeVar("M", bound=BaseModel)


def parse(model: type[M], value: object, what: str) -> M:
    """Checks decoded JSON, or JSON still in bytes, and names the first thing wrong with it."""
    try:
        if isinstance(value, bytes):
            return model.model_validate_json(value)
        return model.model_validate(value)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(str(step).rpartition("/")[2] for step in problem["loc"])
        if problem["type"] == "missing":
            raise InputError(f'{what} lacks "{place}".') from None
        where = f' at "{place}"' if place else ""
        raise InputError(f"{what} is wrong{where}: {problem['msg']}.") from None


class Person(Message):
    name: Label = ""
    given_name: Label = ""
    family_name: Label = ""

    @property
    def full_name(self) -> str:
        """Empty when withheld. An invited user may be named by their email, which we never keep."""
        name = self.name or f"{self.given_name} {self.family_name}"
        return " ".join(word for word in name.split() if "@" not in word)


class Customised(Message):
    custom: Annotated[dict[str, Any] | None, Lenient] = Field(
        None, validation_alias=f"{CLAIM}/custom"
    )

    @property
    def parameters(self) -> dict[str, str]:
        """The custom parameters, less the variables that the platform did not fill in."""
        texts = (
            (name.strip().lower(), "" if value is None else str(value).strip())
            for name, value in (self.custom or {}).items()
        )
        return {name: text for name, text in texts if not text.startswith("$")}


class RosterEntry(Person):
    user_id: Identifier
    # What a launch of the link that was asked about would tell.
    message: Annotated[list[Customised] | None, Lenient] = None
    roles: list[str] = []
    status: Label = "Active"


class Titled(Message):
    id: Identifier
    title: Label = ""


class Product(Message):
    product_family_code: Label = ""


class Presentation(Message):
    locale: Label = ""


class GradeService(Message):
    scope: Annotated[list[str] | None, Lenient] = None
    lineitem: Annotated[Address | None, Lenient] = None


class RosterService(Message):
    context_memberships_url: Address


class DeepLinkingSettings(Message):
    deep_link_return_url: Address
    accept_types: list[str] = []
    accept_lineitem: Annotated[bool | None, Lenient] = None
    data: Any = None


class ForUser(Message):
    user_id: Identifier


class Launch(Person, Customised):
    """The claims of a verified id_token."""

    # None in an anonymous launch.
    sub: Identifier | None = None
    nonce: str
    locale: Label = ""
    version: Literal["1.3.0"] = Field(validation_alias=f"{CLAIM}/version")
    message_type: Literal[
        "LtiResourceLinkRequest", "LtiDeepLinkingRequest", "LtiSubmissionReviewRequest"
    ] = Field(validation_alias=f"{CLAIM}/message_type")
    deployment_id: Identifier = Field(validation_alias=f"{CLAIM}/deployment_id")
    roles: list[str] = Field(validation_alias=f"{CLAIM}/roles")
    target_link_uri: Address | None = Field(None, validation_alias=f"{CLAIM}/target_link_uri")
    resource_link: Titled | None = Field(None, validation_alias=f"{CLAIM}/resource_link")
    context: Titled | None = Field(None, validation_alias=f"{CLAIM}/context")
    for_user: ForUser | None = Field(None, validation_alias=f"{CLAIM}/for_user")
    deep_linking: DeepLinkingSettings | None = Field(
        None, validation_alias=f"{DEEP_LINKING_CLAIM}/deep_linking_settings"
    )
    product: Annotated[Product | None, Lenient] = Field(
        None, validation_alias=f"{CLAIM}/tool_platform"
    )
    presentation: Annotated[Presentation | None, Lenient] = Field(
        None, validation_alias=f"{CLAIM}/launch_presentation"
    )
    grades: Annotated[GradeService | None, Lenient] = Field(
        None, validation_alias=f"{SPEC}/lti-ags/claim/endpoint"
    )
    roster: Annotated[RosterService | None, Lenient] = Field(
        None, validation_alias=f"{SPEC}/lti-nrps/claim/namesroleservice"
    )

    @property
    def product_code(self) -> str:
        return (self.product and self.product.product_family_code) or ""

    @property
    def language_tag(self) -> str:
        return (self.presentation and self.presentation.locale) or self.locale or ""

    def asked_for(self, name: str) -> str | None:
        """A value in the query of the address that was launched."""
        query = parse_qs((self.target_link_uri or "").partition("?")[2])
        return query.get(name, [""])[0].replace("\0", "") or None
