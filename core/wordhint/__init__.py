"""Name the language of a text and suggest its next word.

>>> import wordhint
>>> wordhint.identify("Le chat dort sur le canapé.").language
'fr'
>>> wordhint.predict("Thank you very ")[0].word
'much'
"""

# The subpackage goes first: imported later, it would take the name `predict` from the function.
from wordhint.predict.suggestion import Suggestion  # isort: skip
from wordhint.api import identify, predict
from wordhint.errors import WordhintError

__all__ = ["Suggestion", "WordhintError", "identify", "predict"]
