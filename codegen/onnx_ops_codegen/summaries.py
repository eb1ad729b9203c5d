"""One line about each operator, for its hover."""

_TEXT = """
Abs: The absolute value of each element.
Acos: The angle whose cosine is each element.
Acosh: The inverse hyperbolic cosine of each element.
Adagrad: One step of the Adagrad optimizer.
Adam: One step of the Adam optimizer.
Add: A + B, with broadcasting.
AffineGrid: The sampling grid of a batch of affine transforms, as `GridSample` takes it.
And: A and B, with broadcasting.
ArgMax: Where along an axis the largest element is.
ArgMin: Where along an axis the smallest element is.
ArrayFeatureExtractor: Picks columns of the last axis by index.
Asin: The angle whose sine is each element.
Asinh: The inverse hyperbolic sine of each element.
Atan: The angle whose tangent is each element.
Atanh: The inverse hyperbolic tangent of each element.
Attention: Scaled dot-product attention, with grouped heads, masks and a key-value cache.
AveragePool: The mean of each sliding window.
BatchNormalization: Standardizes each channel by a mean and a variance, then scales and shifts it.
Bernoulli: Draws 1 with the probability that each element gives, and otherwise 0.
Binarizer: 1 where an element is above a threshold, and 0 elsewhere.
BitCast: The same bits, read as another element type of equal width.
BitShift: Moves the bits of X left or right by Y places.
BitwiseAnd: A & B, with broadcasting.
BitwiseNot: Flips every bit.
BitwiseOr: A | B, with broadcasting.
BitwiseXor: A ^ B, with broadcasting.
BlackmanWindow: A Blackman window of the given length.
Cast: Converts to the element type `to`.
CastLike: Converts to the element type that another tensor has.
CastMap: A map with integer keys as a row, in the order of its keys.
CategoryMapper: Looks strings up as integers, or integers as strings.
CausalConvWithState: A depthwise convolution over past samples only, which carries state on.
Ceil: Rounds each element up.
Celu: x if it is positive, and otherwise alpha * (exp(x / alpha) - 1).
CenterCropPad: Crops or pads about the centre, to reach a shape.
Clip: Keeps each element between `min` and `max`.
Col2Im: Adds sliding blocks, stored as columns, back into an image.
Compress: Keeps the slices where a condition is true.
Concat: Joins tensors along an axis.
ConcatFromSequence: Joins or stacks the tensors of a sequence.
Constant: A node that holds a tensor. `Const` is the usual way, and is what this reads back as.
ConstantOfShape: A tensor of the given shape, filled with one value.
Conv: Convolves X with the filters W, and adds the bias B.
ConvInteger: A convolution of 8-bit integers, summed in int32.
ConvTranspose: The transpose of a convolution, which enlarges its input.
Cos: The cosine of each element.
Cosh: The hyperbolic cosine of each element.
CumProd: The running product along an axis.
CumSum: The running sum along an axis.
DFT: The discrete Fourier transform along an axis, or its inverse.
DeformConv: A convolution whose sampling points are moved by offsets.
DepthToSpace: Spreads channels out into blocks of pixels.
DequantizeLinear: (x - x_zero_point) * x_scale: quantized values as floats.
DequantizePacked: Decodes the bytes of a block-quantized tensor as floats.
Det: The determinant of each square matrix.
DictVectorizer: A map as a row, with a column for each word of a vocabulary.
Div: A / B, with broadcasting. Integers are truncated.
Dropout: Zeroes random elements in training, and changes nothing otherwise.
DynamicQuantizeLinear: Quantizes to uint8, with a scale and zero point that suit the data.
Einsum: Sums of products, written in Einstein's notation.
Elu: x if it is positive, and otherwise alpha * (exp(x) - 1).
Equal: A == B, with broadcasting.
Erf: The error function of each element.
Exp: e to the power of each element.
Expand: Broadcasts a tensor against a shape.
Expm1: exp(x) - 1, accurate near zero.
EyeLike: A matrix of the input's shape, with ones on one diagonal and zeros elsewhere.
FeatureVectorizer: Lays several inputs side by side, as one float matrix.
Flatten: A matrix whose rows are the dimensions before `axis`, and whose columns are the rest.
FlexAttention: Attention whose scores and probabilities pass through graphs of your own.
Floor: Rounds each element down.
GRU: One layer of gated recurrent units.
Gather: Picks slices along an axis by index, as `numpy.take` does.
GatherElements: Picks single elements along an axis, as `numpy.take_along_axis` does.
GatherND: Picks slices by tuples of indices.
GeGLU: Gelu(A) * B.
Gelu: x times the standard normal distribution function of x.
Gemm: alpha * A @ B + beta * C, with A or B transposed if asked.
GlobalAveragePool: The mean of each whole channel.
GlobalLpPool: The p-norm of each whole channel.
GlobalMaxPool: The largest element of each whole channel.
Gradient: The derivatives of one named value with respect to others.
Greater: A > B, with broadcasting.
GreaterOrEqual: A >= B, with broadcasting.
GridSample: Interpolates X at the places that a grid gives.
GroupNormalization: Standardizes groups of channels, then scales and shifts each channel.
GroupedMatMul: Multiplies each row by the matrices that its indices choose.
HammingWindow: A Hamming window of the given length.
HannWindow: A Hann window of the given length.
HardSigmoid: alpha * x + beta, kept between 0 and 1.
HardSwish: x times x / 6 + 0.5, with the latter kept between 0 and 1.
Hardmax: 1 at the first largest element along an axis, and 0 elsewhere.
Identity: Its input, unchanged.
If: The results of one of two graphs, chosen by a condition.
ImageDecoder: The pixels of an encoded image, such as a JPEG or a PNG.
Imputer: Puts other values in place of one that marks missing data.
InstanceNormalization: Standardizes each channel of each sample, then scales and shifts it.
IsInf: Whether each element is infinite.
IsNaN: Whether each element is NaN.
LRN: Damps each element by the squares of its neighbours in nearby channels.
LSTM: One layer of long short-term memory.
LabelEncoder: Looks each element up in a table of keys and values.
LayerNormalization: Standardizes the dimensions from `axis` on, then scales and shifts them.
LeakyRelu: x if it is positive, and otherwise alpha * x.
Less: A < B, with broadcasting.
LessOrEqual: A <= B, with broadcasting.
LinearAttention: Attention as a recurrence, with a state of fixed size.
LinearClassifier: Labels and scores from a linear model.
LinearRegressor: Predictions from a linear model.
Log: The natural logarithm of each element.
Log1p: log(1 + x), accurate near zero.
LogCumSumExp: The logarithm of the running sum of exponentials along an axis.
LogSoftmax: The logarithm of `Softmax`.
Loop: Runs a graph up to M times, while a condition holds, carrying values along.
LpNormalization: Divides by the 1-norm or the 2-norm along an axis.
LpPool: The p-norm of each sliding window.
MatMul: A @ B, as in NumPy.
MatMulInteger: A matrix product of 8-bit integers, summed in int32.
Max: The largest of the inputs at each place, with broadcasting.
MaxPool: The largest element of each sliding window.
MaxRoiPool: Pools each region of interest to a fixed size, by its largest elements.
MaxUnpool: Puts pooled values back where `MaxPool` found them.
Mean: The mean of the inputs at each place, with broadcasting.
MeanVarianceNormalization: Standardizes over some axes, to mean 0 and variance 1.
MelWeightMatrix: The matrix that takes a linear spectrum to mel bands.
Min: The smallest of the inputs at each place, with broadcasting.
Mish: x * tanh(softplus(x)).
Mod: The remainder of A / B, with the sign of B, or of A if `fmod` is set.
Momentum: One step of gradient descent with momentum.
Mul: A * B, with broadcasting.
Multinomial: Draws classes by their log-probabilities.
Neg: Each element with its sign changed.
NegativeLogLikelihoodLoss: The loss of log-probabilities against the true classes.
NonMaxSuppression: Chooses the best boxes, and drops those that overlap them too much.
NonZero: The indices of the elements that are not zero.
Normalizer: Divides each row by its largest element, its 1-norm or its 2-norm.
Not: The opposite of each truth value.
OneHot: Indices as vectors that are "on" at one place and "off" elsewhere.
OneHotEncoder: Categories as vectors with a single 1.
Optional: An optional that holds the input, or an empty one of a given type.
OptionalGetElement: What an optional holds.
OptionalHasElement: Whether an optional holds anything.
Or: A or B, with broadcasting.
PRelu: x if it is positive, and otherwise slope * x, where the slope is a tensor.
Pack: Stores small unsigned codes densely in 8-bit or 32-bit words.
Pad: Adds elements at the edges: a constant, or copies of the data.
Pow: X to the power of Y, with broadcasting.
QLinearConv: A convolution whose input, filters and result are quantized.
QLinearMatMul: A matrix product whose inputs and result are quantized.
QuantizeLinear: x / y_scale + y_zero_point, rounded into a narrow type.
RMSNormalization: Divides by the root mean square of the dimensions from `axis` on, then scales.
RNN: One plain recurrent layer.
RandomNormal: Draws a tensor from a normal distribution.
RandomNormalLike: Draws a tensor of the input's shape from a normal distribution.
RandomUniform: Draws a tensor evenly between two bounds.
RandomUniformLike: Draws a tensor of the input's shape evenly between two bounds.
Range: The numbers from `start` up to `limit`, in steps of `delta`.
Reciprocal: 1 / x.
ReduceL1: The sum of absolute values over some axes.
ReduceL2: The square root of the sum of squares over some axes.
ReduceLogSum: The logarithm of the sum over some axes.
ReduceLogSumExp: The logarithm of the sum of exponentials over some axes.
ReduceMax: The largest element over some axes.
ReduceMean: The mean over some axes.
ReduceMin: The smallest element over some axes.
ReduceProd: The product over some axes.
ReduceSum: The sum over some axes.
ReduceSumSquare: The sum of squares over some axes.
RegexFullMatch: Whether each whole string matches an RE2 pattern.
Relu: x if it is positive, and otherwise 0.
Reshape: The same elements in another shape.
Resize: Interpolates a tensor to other sizes.
ReverseSequence: Reverses the start of each sequence in a batch, up to its own length.
RoiAlign: Pools each region of interest to a fixed size, by interpolation.
RotaryEmbedding: Encodes positions by rotating pairs of features.
Round: The nearest whole number. Halves go to the even one.
STFT: The Fourier transform of each sliding frame of a signal.
SVMClassifier: Labels and scores from a support vector machine.
SVMRegressor: Predictions from a support vector machine.
Scaler: (X - offset) * scale.
Scan: Runs a graph on each slice of some tensors, carrying state along.
Scatter: The old name of `ScatterElements`.
ScatterElements: A copy with single elements written along an axis, by index.
ScatterND: A copy with slices written at tuples of indices.
Selu: gamma times `Elu`, with constants that keep activations normalized.
SequenceAt: The tensor at one position of a sequence.
SequenceConstruct: A sequence of the given tensors.
SequenceEmpty: A sequence that holds nothing yet.
SequenceErase: A sequence less one tensor, by default the last.
SequenceInsert: A sequence with one more tensor, by default at the end.
SequenceLength: How many tensors a sequence holds.
SequenceMap: Runs a graph on each tensor of a sequence.
Shape: A tensor's dimensions, as int64.
Shrink: 0 within `lambd` of zero, and otherwise x moved toward zero by `bias`.
Sigmoid: 1 / (1 + exp(-x)).
Sign: -1, 0 or 1, by the sign of each element.
Sin: The sine of each element.
Sinh: The hyperbolic sine of each element.
Size: How many elements a tensor has.
Slice: A part of a tensor, as `data[start:end:step]` on some axes.
Softmax: Exponentials, scaled to sum to 1 along an axis.
SoftmaxCrossEntropyLoss: The cross-entropy of raw scores against the true classes.
Softplus: log(1 + exp(x)).
Softsign: x / (1 + abs(x)).
SpaceToDepth: Folds blocks of pixels into channels.
Split: Cuts a tensor into parts along an axis.
SplitToSequence: Cuts a tensor along an axis, into a sequence.
Sqrt: The square root of each element.
Squeeze: Removes dimensions of size 1.
StringConcat: Joins strings in pairs, with broadcasting.
StringNormalizer: Drops stop words, and changes case.
StringSplit: Cuts each string at a delimiter, and counts the parts.
Sub: A - B, with broadcasting.
Sum: The sum of the inputs at each place, with broadcasting.
SwiGLU: Swish(A) * B.
Swish: x * sigmoid(alpha * x).
Tan: The tangent of each element.
Tanh: The hyperbolic tangent of each element.
TensorScatter: A cache with new entries written along its sequence axis.
TfIdfVectorizer: Counts n-grams, and weighs them.
ThresholdedRelu: x if it is above alpha, and otherwise 0.
Tile: Repeats a tensor along each axis.
TopK: The K largest or smallest elements along an axis, and where they are.
Transpose: Puts the axes in another order, by default the reverse.
TreeEnsemble: Predictions from a forest of decision trees.
TreeEnsembleClassifier: Labels and scores from a forest of decision trees.
TreeEnsembleRegressor: Numbers predicted by a forest of decision trees.
Trilu: The upper or lower triangle of each matrix, with zeros elsewhere.
Unique: The distinct elements or slices, and if asked their places and counts.
Unpack: The codes that `Pack` stored.
Unsqueeze: Inserts dimensions of size 1.
Upsample: Enlarges a tensor. `Resize` took its place.
Where: X where the condition is true, and Y elsewhere, with broadcasting.
Xor: Whether just one of A and B is true, with broadcasting.
ZipMap: Each row of scores as a map from label to score.
"""

BODIES = {
    "If": "Each branch takes nothing, and gives one result for each output.",
    "Loop": (
        "The body takes the step, the condition and each carried value. It gives the next"
        " condition, the next carried values, and then any results to stack along a new first"
        " axis. The outputs are the last carried values, and then those stacks."
    ),
    "Scan": (
        "The last `num_scan_inputs` inputs are sliced, and those before are the state. The body"
        " takes the state and the slices. It gives the next state, and then any results to stack."
        " The outputs are the last state, and then those stacks."
    ),
    "SequenceMap": "The body takes one item of each input, and gives one item of each output.",
    "FlexAttention": "Each graph takes one tensor, and gives one of the same shape and type.",
}
"""What a body takes and gives."""

SUMMARIES = dict(line.split(": ", 1) for line in _TEXT.strip().splitlines())
