path: ../set
train: [a, b]
val: images/val
kpt_shape: [5, 3]
names:
  0: cat
  1: "dog"
