import socket

import numpy as np
import pytest

from aiassist.sentences import features, store, training
from aiassist.sentences.classifier import WEIGHTS
from aiassist.sentences.examples import fingerprint, read_examples
from aiassist.sentences.features import sigmoid
from aiassist.sentences.splitting import MAX_SENTENCES, split
from aiassist.sentences.values import Understanding, resemblance
from aiassist.understanding import understand


def test_the_shipped_weights_follow_from_the_sentences_as_they_are():
    with np.load(WEIGHTS) as saved:
        assert str(saved["fingerprint"]) == fingerprint(), "Run `make train`."


@pytest.mark.parametrize(
    ("content", "cause"),
    [("new quarrel\nfiller\tHello", "a stage, a kind"), ("new question\njacuzzi\tA tub?", "known labels")],
)
def test_a_bad_training_line_is_named(tmp_path, content, cause):
    (tmp_path / "messages-x.txt").write_text(content)
    with pytest.raises(ValueError, match=f"messages-x.txt.*{cause}"):
        list(read_examples(tmp_path))


def test_training_learns_a_label_in_one_language_and_finds_it_in_another():
    dogs = ["May our dog come?", "Do you take dogs?", "Is a puppy welcome?", "We have a labrador."]
    others = ["Is there parking?", "Where is the bakery?", "Are sheets included?", "We have paid."]
    truth = np.array([[1]] * 4 + [[0]] * 4, np.float32)
    model = training.fit(features.of_sentences(dogs + others), truth, training.SENTENCE)
    dog, bread = features.of_sentences(["Darf unser Hund mit?", "Wo gibt es Brot?"])
    assert sigmoid(model.scores(dog)) > sigmoid(model.scores(bread))


@pytest.mark.parametrize(
    "sentences",
    [
        ["Wir kommen am 10. Juli an.", "Geht das?"],
        ["Dear Mr. Smith,", "is it free from 3 okt. to 5 okt.?", "Thanks!"],
        ["Nous aimerions venir chez vous avec nos deux enfants et le chien du\n10 au 17 juillet."],
    ],
)
def test_a_text_is_cut_only_where_a_sentence_ends(sentences):
    text = "\n".join(sentences)
    assert [text[start:end].strip() for start, end in split(text)] == sentences


def test_a_long_message_is_read_by_its_start_and_its_end():
    text = "We had a lovely walk today. " * 300 + "Water is pouring through the ceiling!"
    found = understand(text)
    assert len(found.sentences) == MAX_SENTENCES
    assert found.sentences[-1].has("problem")


@pytest.mark.parametrize("text", ["", " \n", "🙂", "x" * 20_000, "\0‮"])
def test_any_text_is_understood_and_can_be_stored(text):
    found = understand(text)
    assert Understanding.model_validate_json(found.model_dump_json()) == found


def test_the_stage_weighs_on_the_kind():
    found = understand("Could we come from 10 to 17 July instead?")
    assert found.chance("change", "booked") > found.chance("change", "quoted")


def test_a_sentence_resembles_its_translation_more_than_another():
    asked, same, other = (
        understand(text).sentences[0].vector
        for text in ("Où sont les poubelles ?", "Wo sind die Mülltonnen?", "Wo ist der Bahnhof?")
    )
    assert resemblance(asked, same) > resemblance(asked, other)


def test_the_pages_do_not_load_the_encoder(installation):
    code = "import sys, gite.urls; print('ctranslate2' in sys.modules or 'sentencepiece' in sys.modules)"
    installation.run("init")
    assert installation.python(code) == "False"


def test_an_encoder_that_cannot_be_fetched_says_why(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as closed:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
    monkeypatch.setenv("GITE_ENCODER_DIR", str(tmp_path))
    with pytest.raises(store.Unavailable, match="could not be fetched from Hugging Face"):
        store.make_ready()
    assert not store.is_ready()


def test_a_file_put_in_the_folder_by_hand_is_checked_and_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("GITE_ENCODER_DIR", str(tmp_path))
    (tmp_path / store.PIECES).write_text("something else")
    with pytest.raises(store.Unavailable, match="is not the file of"):
        store.make_ready()
    assert (tmp_path / store.PIECES).exists()


def test_pieces_that_the_conversion_leaves_out_are_read_as_unknown():
    found = understand("Здравствуйте, свободен ли дом с 10 по 17 июля? 七月の空室はありますか。")
    assert {"enquiry", "question"} & set(found.kinds("new")[:2])


@pytest.mark.parametrize("greeting", ["Hello, ", "hi ", "Dear Mrs Lambert, "])
def test_a_greeting_on_the_same_line_changes_nothing(greeting):
    said = "the boiler has stopped working."
    assert understand(greeting + said).chances == understand(said).chances
