"""What all wire models share."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    # A process uses few of these models, and building them all would slow its start.
    model_config = ConfigDict(defer_build=True)

    sparse: ClassVar[bool] = False  # whether null fields are left out

    def encode(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, exclude_none=self.sparse)
