"""Writes the example tables in this folder. Run with scikit-learn 1.9: python make_examples.py

digits.csv   Real. Optical Recognition of Handwritten Digits, collected and labelled by E. Alpaydin
             and C. Kaynak (1998), UCI Machine Learning Repository, CC BY 4.0.
wine.csv     Real. Wine, by M. Forina and colleagues, donated by S. Aeberhard (1991),
             UCI Machine Learning Repository, CC BY 4.0.
crowd.csv    Simulated.

Both real sets ship with scikit-learn. Every score is out of fold: the classifier that gave it was
trained without that sample.
"""

import csv
from pathlib import Path

import numpy as np
from sklearn import datasets, ensemble, linear_model, naive_bayes, neighbors, svm, tree
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, SplineTransformer, StandardScaler

SEED = 0
DIGIT_NAMES = "zero one two three four five six seven eight nine".split()

CLASSIFIERS = {
    "Logistic regression": linear_model.LogisticRegression(),
    "Random forest": ensemble.RandomForestClassifier(min_samples_leaf=3, random_state=SEED),
    "Naive Bayes": naive_bayes.GaussianNB(),
    "15 neighbours": neighbors.KNeighborsClassifier(15),
    "Linear discriminant": LinearDiscriminantAnalysis(),
    "Gradient boosting": ensemble.GradientBoostingClassifier(random_state=SEED),
    "Deep tree": tree.DecisionTreeClassifier(min_samples_leaf=5, random_state=SEED),
    "Shallow tree": tree.DecisionTreeClassifier(max_depth=3, random_state=SEED),
    "Linear SVM": svm.LinearSVC(),
    "Radial SVM": svm.SVC(),
    "Cubic SVM": svm.SVC(kernel="poly", coef0=1),
    "Ridge": linear_model.RidgeClassifier(),
    "Perceptron": linear_model.Perceptron(random_state=SEED),
    "Quadratic discriminant": QuadraticDiscriminantAnalysis(reg_param=0.1),
    "Bernoulli Bayes": naive_bayes.BernoulliNB(),
    "Extra trees": ensemble.ExtraTreesClassifier(min_samples_leaf=3, random_state=SEED),
    "AdaBoost": ensemble.AdaBoostClassifier(random_state=SEED),
    "Neural network": MLPClassifier((16,), max_iter=2000, random_state=SEED),
    "Additive splines": make_pipeline(SplineTransformer(), linear_model.LogisticRegression()),
    "Quadratic logistic": make_pipeline(PolynomialFeatures(), linear_model.LogisticRegression()),
}


def out_of_fold(classifier, features, labels, method):
    folds = StratifiedKFold(5, shuffle=True, random_state=SEED)
    model = make_pipeline(StandardScaler(), classifier)
    return cross_val_predict(model, features, labels, cv=folds, method=method)


def write(name, columns):
    with open(Path(__file__).with_name(name), "w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(columns)
        for row in zip(*columns.values()):
            writer.writerow(f"{cell:.4g}" if isinstance(cell, float) else cell for cell in row)


def digits(random):
    """Is it a digit with a loop: 0, 6, 8 or 9? Each classifier sees five of the 64 pixels."""
    pixels, digit = datasets.load_digits(return_X_y=True)
    pixels = pixels[:, pixels.std(axis=0) > 2]
    has_loop = np.isin(digit, [0, 6, 8, 9]).astype(int)
    columns = {"id": [f"image-{k + 1:04}" for k in range(len(digit))]}
    for name, classifier in CLASSIFIERS.items():
        seen = pixels[:, random.choice(pixels.shape[1], 5, replace=False)]
        if hasattr(classifier, "decision_function"):
            columns[name] = out_of_fold(classifier, seen, has_loop, "decision_function")
        else:
            columns[name] = out_of_fold(classifier, seen, has_loop, "predict_proba")[:, 1]
    write("digits.csv", columns | {"written": [DIGIT_NAMES[d] for d in digit], "truth": has_loop})


def wine(random):
    """Which of three cultivars? Each classifier sees two of the 13 measurements."""
    measurements, cultivar = datasets.load_wine(return_X_y=True)
    classes = ["first", "second", "third"]
    shuffled = random.permutation(13)
    columns = {"id": [f"wine-{k + 1:03}" for k in range(len(cultivar))]}
    for i, (name, classifier) in enumerate(list(CLASSIFIERS.items())[:6]):
        seen = measurements[:, shuffled[2 * i : 2 * i + 2]]
        chances = out_of_fold(classifier, seen, cultivar, "predict_proba")
        columns |= {f"{name}:{label}": chances[:, c] for c, label in enumerate(classes)}
    write("wine.csv", columns | {"truth": [classes[c] for c in cultivar]})


def crowd(random):
    """Nine raters of unequal skill each name the tree in seven of ten photographs."""
    classes = np.array(["beech", "birch", "oak"])
    truth = random.choice(3, 400, p=[0.25, 0.3, 0.45])
    columns = {"id": [f"photo-{k + 1:03}" for k in range(len(truth))]}
    for i, attention in enumerate([0.85, 0.3, 0.7, 0.1, 0.55, 0.25, 0.75, 0.15, 0.4]):
        guess = random.choice(3, len(truth), p=random.dirichlet([2, 2, 2]))
        answer = np.where(random.random(len(truth)) < attention, truth, guess)
        columns[f"Rater {i + 1}"] = np.where(random.random(len(truth)) < 0.7, classes[answer], "")
    write("crowd.csv", columns | {"truth": classes[truth]})


for example in (digits, wine, crowd):
    example(np.random.default_rng(SEED))
