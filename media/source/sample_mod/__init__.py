"""The art of the sample mod, which uses the features of ordinary files that stock media does without."""
