"""A pytest plugin that saves every scenario that a test proves, to the file that APNAP_PROVED names."""

import os
import pickle

import tabletop

_result = tabletop.result


def _recording(text, **settings):
    result, options = _result(text, **settings), tabletop.options(**settings)
    if result.verdict == "proved" and not options.without and options.reduce:
        with open(os.environ["APNAP_PROVED"], "ab") as file:
            pickle.dump(tabletop.scenario(text), file)
    return result


tabletop.result = _recording
