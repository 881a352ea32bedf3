"""Name the language of a text and suggest its next word.

>>> import wordhint
>>> wordhint.identify("Le chat dort sur le canapé.").language
'fr'
>>> wordhint.predict("Thank you very ")[0].word
'much'
"""

from wordhint.api import identify, predict
from wordhint.detect.result import Identification
from wordhint.errors import WordhintError
from wordhint.suggest.choice import Suggestion

__all__ = ["Identification", "Suggestion", "WordhintError", "identify", "predict"]
