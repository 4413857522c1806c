"""A head on a frozen image-text encoder: how well an observation fits each sentence of an instruction."""

import torch
from jaxtyping import Float, Int
from pydantic import BaseModel, ConfigDict, Field
from torch import Tensor, nn

from homebody.networks.weights import Stored

VIEWS, KINDS, PHRASES = 4, 3, 8192
SHARPNESS, DROPOUT = 100.0, 0.2


class Architecture(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    encoder: str
    revision: str
    pixels: int
    features: int = Field(ge=1, le=8192)
    width: int = Field(64, ge=1, le=2048)


class MatcherHead(Stored):
    """It starts from the encoder's own likeness. Hashed phrases let it learn languages that the encoder lacks."""

    ARCHITECTURE, KIND = Architecture, "a matcher's head"
    centre: Tensor

    def __init__(self, architecture: Architecture, centre: Tensor | None = None) -> None:
        """`centre` is the mean view. Left in, it would favour the sentences that suit any picture of a home."""
        super().__init__()
        self.architecture, features, width = architecture, architecture.features, architecture.width
        self.register_buffer("centre", torch.zeros(features) if centre is None else centre)
        self.view = nn.Sequential(nn.LayerNorm(features), nn.Dropout(DROPOUT), nn.Linear(features, width))
        self.places = nn.Parameter(torch.ones(KINDS, VIEWS, width))
        self.text = nn.Linear(features, width, bias=False)
        self.phrases = nn.EmbeddingBag(PHRASES, width, mode="mean", padding_idx=0)
        for weights in (self.text.weight, self.phrases.weight):
            nn.init.zeros_(weights)

    def forward(
        self,
        views: Float[Tensor, "batch views features"],
        kinds: Int[Tensor, " batch"],
        texts: Float[Tensor, "batch sentences features"],
        phrases: Int[Tensor, "batch sentences phrases"],
    ) -> Float[Tensor, "batch sentences"]:
        views = views - self.centre
        seen = (self.view(views) * self.places[kinds]).mean(dim=1)
        said = self.text(texts) + self.phrases(phrases.flatten(0, 1)).unflatten(0, phrases.shape[:2])
        return SHARPNESS * torch.einsum("bf,bsf->bs", views.mean(dim=1), texts) + torch.einsum("bw,bsw->bs", seen, said)
