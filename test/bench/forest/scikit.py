"""python scikit.py TRAIN TEST TREES: the CPU seconds of scikit-learn's forest, the faster of dense and sparse."""
import json
import sys
import time

from sklearn.datasets import load_svmlight_files
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score

train, labels, test, truth = load_svmlight_files(sys.argv[1:3], dtype="float32")
for matrix in train, test:
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")

fits, predictions = [], []
for rows, new_rows in (train.tocsc(), test), (train.toarray(), test.toarray()):
    start = time.process_time()
    forest = RandomForestClassifier(int(sys.argv[3]), random_state=1).fit(rows, labels)
    fitted = time.process_time()
    probabilities = forest.predict_proba(new_rows)[:, 1]
    fits.append(fitted - start)
    predictions.append(time.process_time() - fitted)
print(json.dumps({"fit": min(fits), "predict": min(predictions), "auc": roc_auc_score(truth, probabilities)}))
