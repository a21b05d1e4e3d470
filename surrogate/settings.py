"""A method's constants, as dataclass fields from which a form can be built.

Each field's metadata has a `label` and a `help` text, both in English and translated where they
are shown, and either `minimum` and `maximum`, or `choices` (value: label).
"""

from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any, Self, TypeVar

import msgspec

from surrogate.errors import InputError
from surrogate.fitness import half_width
from surrogate.history import GRID_SIZE, TOP_SCORE
from surrogate.neural.tuning import TRAININGS
from surrogate.words import N_ as N_

Number = TypeVar("Number", int, float)


TRAINING_LABELS = {name: label for name, (label, *_how) in TRAININGS.items()}
OWN_TRAINING = "gauss-newton"


def number(default: Number, minimum: Number, maximum: Number, label: str, help: str) -> Number:
    metadata = {"label": label, "help": help, "minimum": minimum, "maximum": maximum}
    return field(default=default, metadata=metadata)


def choice(default: str, choices: Mapping[str, str], label: str, help: str) -> str:
    return field(default=default, metadata={"label": label, "help": help, "choices": choices})


def changed(settings: type["Settings"], name: str, default: Number) -> Number:
    """Return the field of a base class's setting, with another default."""
    return field(default=default, metadata=settings.__dataclass_fields__[name].metadata)


@dataclass(frozen=True)
class Settings:
    """The settings that every method has. The defaults are the paper's."""

    population: int = number(
        GRID_SIZE, 2, GRID_SIZE, N_("Designs in a round"), N_("The population size, M.")
    )
    sigma: float = number(
        10.0, 0.1, 200.0, N_("Vagueness σ"), N_("The spread of the membership around a rating.")
    )
    scale: float = number(
        1000.0, 10.0, 10000.0, N_("Scale of σ"), N_("The top of the scale on which σ is measured.")
    )
    beta: float = number(
        0.5, 0.0, 5.0, N_("Noise factor β"), N_("The noise for each unit of entropy.")
    )
    gamma: float = number(
        0.0, 0.0, 200.0, N_("Noise constant γ"), N_("The noise of a rating with no vagueness.")
    )
    z: float = number(
        1.64, 0.0, 4.0, N_("Confidence z"), N_("The normal quantile; 1.64 covers 90% of the noise.")
    )
    cut: float = number(
        0.5, 0.01, 0.99, N_("Cut level λ"), N_("The least membership inside an interval.")
    )

    @property
    def steady_half_width(self) -> float:
        """The half-width of a steady rating, by equation (3), on the scale of scores."""
        half = half_width(self.sigma, beta=self.beta, gamma=self.gamma, z=self.z, cut=self.cut)
        return half * TOP_SCORE / self.scale

    @classmethod
    def from_mapping(cls, values: Mapping[str, object]) -> Self:
        """Check settings as typed or saved; those left out keep their defaults.

        Raises InputError for an unknown name or an unusable value.
        """
        known = {setting.name: setting for setting in fields(cls)}
        for name in values:
            if name not in known:
                message = "This method has no setting “{name}”. Choose from: {known}."
                raise InputError(message.format(name=name, known=", ".join(known)))
        return cls(**{name: _checked(known[name], value) for name, value in values.items()})


def _checked(setting: Field[Any], value: object) -> Any:
    kind = type(setting.default)
    if "choices" in setting.metadata:
        if isinstance(value, str) and value in setting.metadata["choices"]:
            return value
        message = "The setting “{name}” cannot be {value!r}. Choose from: {known}."
        known = ", ".join(setting.metadata["choices"])
        raise InputError(message.format(name=setting.name, value=value, known=known))
    low, high = setting.metadata["minimum"], setting.metadata["maximum"]
    if kind is int:
        message = "The setting “{name}” is a whole number from {low} to {high}, not {value!r}."
    else:
        message = "The setting “{name}” is a number from {low} to {high}, not {value!r}."
    error = InputError(message.format(name=setting.name, low=low, high=high, value=value))
    try:
        converted = msgspec.convert(str(value), kind, strict=False)
    except msgspec.ValidationError:
        raise error from None
    if not low <= converted <= high:
        raise error
    return converted


@dataclass(frozen=True)
class GeneticSettings(Settings):
    crossover_rate: float = number(
        0.85, 0.0, 1.0, N_("Crossover rate"), N_("The chance that two parents cross at two points.")
    )
    mutation_rate: float = number(
        0.05, 0.0, 1.0, N_("Mutation rate"), N_("The chance that a gene takes another option.")
    )


@dataclass(frozen=True)
class SurrogateSettings(GeneticSettings):
    rated_rounds: int = number(
        5,
        1,
        100,
        N_("Rounds rated in full"),
        N_("How many rounds you rate before the surrogate may take over."),
    )
    generations: int = number(
        9,
        1,
        GRID_SIZE,
        N_("Generations in a turn"),
        N_("The surrogate evolves this many, and shows the best design of each."),
    )
    threshold: float = number(
        0.01,
        0.0,
        1.0,
        N_("Retraining threshold e"),
        N_("The network is retrained when the MSE of its predictions, on 0-1, reaches this."),
    )
    folds: int = number(5, 2, 10, N_("Folds k"), N_("The folds of the cross-validation."))


@dataclass(frozen=True)
class BpcmSettings(SurrogateSettings):
    skipped_rounds: int = number(
        2,
        0,
        99,
        N_("Rounds left out of training"),
        N_("The first ratings are the least sure, so the network does not learn from them."),
    )
    inputs: str = choice(
        "one-hot",
        {"one-hot": N_("One for each option"), "integer": N_("One for each gene")},
        N_("Network inputs"),
        N_("One for each gene is nearer to the paper's words, and learns far less."),
    )
    training: str = choice(
        "descent",
        TRAINING_LABELS,
        N_("Training"),
        N_("How the network learns. The ways with a GA can take seconds."),
    )
    extra_hidden: int = number(
        5,
        0,
        10,
        N_("Extra hidden units a"),
        N_("The hidden layer has √(inputs + outputs) + a units."),
    )
    learning_rate: float = number(
        2.0, 0.001, 100.0, N_("Learning rate"), N_("The step of the gradient descent.")
    )
    momentum: float = number(
        0.9, 0.0, 0.99, N_("Momentum"), N_("The share of each step that the next one repeats.")
    )
    epochs: int = number(
        200, 1, 10000, N_("Epochs"), N_("How many steps the gradient descent takes.")
    )


@dataclass(frozen=True)
class NnIifSettings(BpcmSettings):
    generations: int = changed(BpcmSettings, "generations", 1)


@dataclass(frozen=True)
class PlusSettings(SurrogateSettings):
    # About ±8 points for a steady rating, which is nearer to how well people repeat themselves.
    sigma: float = changed(Settings, "sigma", 25.0)
    mutation_rate: float = changed(GeneticSettings, "mutation_rate", 0.1)
    generations: int = number(
        12, 1, 50, N_("Hidden generations"), N_("How many the GA evolves behind each round.")
    )
    hidden_population: int = number(
        200, 10, 500, N_("Hidden population"), N_("The designs in each hidden generation.")
    )
    hidden_units: int = number(
        64, 8, 256, N_("Hidden units"), N_("The width of the network's hidden layer.")
    )
    training: str = choice(
        OWN_TRAINING,
        {OWN_TRAINING: N_("Gauss-Newton on the wide network"), **TRAINING_LABELS},
        N_("Training"),
        N_("How the network learns. The ways with a GA can take seconds."),
    )
    exploration: float = number(
        2.0,
        0.0,
        10.0,
        N_("Exploration"),
        N_("Higher shows more of what the network is unsure about, lower more of what you liked."),
    )
