"""A pytest plugin that saves every scenario that a test proves, to the file that APNAP_PROVED names."""

import os
import pickle

import helpers

_check = helpers.check


def _recording(scenario, options):
    result = _check(scenario, options)
    if result.verdict == "proved" and not options.without and options.reduce:
        with open(os.environ["APNAP_PROVED"], "ab") as file:
            pickle.dump(scenario, file)
    return result


helpers.check = _recording
