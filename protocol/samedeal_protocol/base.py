"""What all wire models share."""

from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")


class Model(BaseModel):
    # A process uses few of these models, and building them all would slow its start.
    # Most values are ids and tokens, which would fill pydantic's cache of strings to no purpose.
    model_config = ConfigDict(defer_build=True, cache_strings="keys")

    sparse: ClassVar[bool] = False  # whether null fields are left out

    def encode(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, exclude_none=self.sparse)


RequestId: TypeAlias = (
    Annotated[int, Field(ge=0, lt=2**53)] | Annotated[str, Field(min_length=1, max_length=64)]
)


class Envelope(Model):
    """What any message may carry: a client's name for a request, which its one answer echoes.

    It is not called `id`, since clubs, devices and players already go by that in many messages.
    """

    model_config = ConfigDict(strict=True)
    sparse = True

    request_id: RequestId | None = None


class _AnyString:
    def __get_pydantic_core_schema__(self, known: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.str_schema(metadata={"known": handler(known)})

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return {"type": "string", "x-known": schema["metadata"]["known"]["expected"]}


# A set of strings to which a later release may add. Any string is read, and kept as it came.
Open: TypeAlias = Annotated[T, _AnyString()]
