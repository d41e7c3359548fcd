"""Times scikit-learn, on one thread and without its start-up, on a job that models.bench.ts wrote as JSON."""
import json
import sys
import time

import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.svm import SVC


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def one_svm(job):
    rows, labels = np.array(job["rows"]), job["labels"]
    svm = SVC(kernel=job["kernel"]["type"], gamma=job["kernel"].get("gamma", 1), C=job["cost"], cache_size=256)
    alone = min(cpu_seconds(lambda: svm.fit(rows, labels)) for _ in range(job["repeats"]))
    calibrated = CalibratedClassifierCV(svm, cv=5, ensemble=False)
    return {
        "alone": alone,
        "calibrated": cpu_seconds(lambda: calibrated.fit(rows, labels)),
        "values": svm.decision_function(rows[:200]).tolist(),
    }


def retrain(job):
    grid, labels = job["grid"], job["labels"]

    def work():
        for svm in job["svms"]:
            rows = np.array(svm["rows"])
            settings = [
                {"kernel": ["linear"], "C": grid["linearCosts"]},
                {"kernel": ["rbf"], "C": grid["rbfCosts"], "gamma": [g / rows.shape[1] for g in grid["gammas"]]},
            ]
            GridSearchCV(
                SVC(class_weight="balanced" if svm["ours"] else None),
                settings,
                scoring="roc_auc" if svm["ours"] else "accuracy",
                cv=StratifiedKFold(5, shuffle=True, random_state=1),
            ).fit(rows, labels)
        RandomForestClassifier(500, oob_score=True, random_state=1).fit(job["forestRows"], labels)

    return {"seconds": cpu_seconds(work)}


with open(sys.argv[1]) as file:
    job = json.load(file)
print(json.dumps(retrain(job) if "grid" in job else one_svm(job)))
