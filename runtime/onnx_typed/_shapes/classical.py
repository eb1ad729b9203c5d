"""The operators of ai.onnx.ml, for classical machine learning."""

from __future__ import annotations

from .call import Call, Rule
from .common import require_least_rank, require_rank, shaped
from .partial import agreed, shape_of_first
from .sizes import Size, product
from .types import UNKNOWN, Type


def _count(call: Call, *names: str) -> int:
    """The length of whichever of some list attributes is given."""
    return max([len(call.get_ints(name) or ()) for name in names])


def _rows(call: Call) -> Size | None:
    """A vector is one row."""
    data = call.shape(0)
    return None if not data else data[0] if len(data) > 1 else 1


def _array_feature_extractor(call: Call) -> Type:
    data, indices = call.shape(0), call.shape(1)
    if data is None:
        return UNKNOWN
    require_least_rank(data, "X", 1)
    return shaped((*(data[:-1] or [1]), None if indices is None else product(indices)))


def _cast_map(call: Call) -> Type:
    return shaped((1, call.get_int("max_map") if call.get_str("map_form") == "SPARSE" else None))


def _dict_vectorizer(call: Call) -> Type:
    return shaped((1, _count(call, "int64_vocabulary", "string_vocabulary")))


def _feature_vectorizer(call: Call) -> Type:
    return shaped((_rows(call), sum(call.get_ints("inputdimensions") or ())))


def _one_hot_encoder(call: Call) -> Type:
    data = call.shape(0)
    return UNKNOWN if data is None else shaped((*data, _count(call, "cats_int64s", "cats_strings")))


def _classes(call: Call) -> int:
    return _count(call, "classlabels_ints", "classlabels_int64s", "classlabels_strings")


def _labels_and_scores(call: Call, scores: Size | None) -> list[Type]:
    return [shaped([_rows(call)]), shaped((_rows(call), scores))]


def _linear_classifier(call: Call) -> list[Type]:
    require_rank(call.shape(0), "X", 1, 2)
    scores = _count(call, "intercepts")
    # One score for two classes is written out for both.
    return _labels_and_scores(call, 2 if scores == 1 and _classes(call) == 2 else scores or None)


def _svm_classifier(call: Call) -> list[Type]:
    classes = by_runtime = _classes(call)
    if any(call.get_ints("vectors_per_class") or ()) and not call.get_floats("prob_a"):
        # Without probabilities, onnxruntime gives a score for each pair of classes.
        by_runtime = max(classes * (classes - 1) // 2, 2)
    return _labels_and_scores(call, agreed(classes, by_runtime))


def _tree_regressor(call: Call) -> Type:
    return shaped((_rows(call), call.get_int("n_targets") or None))


RULES: dict[str, Rule] = {
    **dict.fromkeys(
        ["Binarizer", "CategoryMapper", "Imputer", "LabelEncoder", "Normalizer", "Scaler"],
        shape_of_first,
    ),
    "ArrayFeatureExtractor": _array_feature_extractor,
    "CastMap": _cast_map,
    "DictVectorizer": _dict_vectorizer,
    "FeatureVectorizer": _feature_vectorizer,
    "LinearClassifier": _linear_classifier,
    "LinearRegressor": lambda call: shaped((_rows(call), call.get_int("targets"))),
    "OneHotEncoder": _one_hot_encoder,
    "SVMClassifier": _svm_classifier,
    "SVMRegressor": lambda call: shaped((_rows(call), 1)),
    "TreeEnsemble": _tree_regressor,
    "TreeEnsembleClassifier": lambda call: _labels_and_scores(call, _classes(call)),
    "TreeEnsembleRegressor": _tree_regressor,
    # A sequence of maps has no shape.
    "ZipMap": lambda call: UNKNOWN,
}
