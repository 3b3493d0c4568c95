"""The words that a question about support may have beside its subjects."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ONLY_IN_A_QUESTION = word_set(
    """
    accept accepts choose correct correspond corresponds downgrade go goes handle handles installed
    load loaded loads match matches ok okay read reads recommend recommended require required
    requires right run runs select stay suitable switch try upgrade usable use used using wait why
    work working works
    actually allowed appropriate chance combination combine dropped fine fit fits happened mix pair
    paired pin properly really safe safely someone somewhere suggested tested way
    """
)
OTHER_WORDS = word_set(
    """
    a about add added adding addition adds against all already also an and any anymore anyone
    anywhere architecture are aren arm artifact artifacts at be been being both builds built by can
    cannot clarify coming could cpu create cuda current currently date default devices did
    distribute do does doesn don download earliest enable enabling ep eta ever execution exist
    exists expect expected far feature find first for found free free-threaded free-threading from
    future get give going good gpu gpus great had has have hello hi highest hope how i idea if in
    include includes including install introduce is isn it its just kindly know lack lacks land
    last later latest like ll longer look looking lowest m machines make matrix max maximum me min
    minimum missing model models must my native natively need needed needs new newer newest news
    next nightly no no-gil nogil not now nvidia of offer official officially oldest on one onnx or
    our out pick pip plan planned planning plans platform platforms please pls possible progress
    provide provided provider pypi python question re ready recent release released releases
    releasing request roadmap s schedule series servers ship shipped ships should so soon stable
    start status still systems t team tell thanks that the there these they this threaded threading
    time timeline to today together until up update upload us version versions want was we were
    what whats when where whether which will with wonder wondering would yet you your
    吗 是否 什么时候 何时 请问
    """
)
ABOUT_KERNELS = word_set(
    """
    accelerated acceleration allow allows as available back backend cover coverage covered data
    datatype datatypes dtype dtypes element executed executionprovider fall fallback falling falls
    fell implement implementation implementations implemented implements input inputs kernel kernels
    node nodes only onnxruntime op operation operator operators ops opset opsets ort placed
    providers register registered registration registrations running runtime since standard support
    supported supporting supports take takes tensor tensors type types unavailable unimplemented
    unsupported v
    """
)
