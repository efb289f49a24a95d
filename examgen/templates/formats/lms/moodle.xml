<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% for quiz in quizzes %}
{% for pool in quiz.pools %}
  <question type="category">
{# A slash would start another category. #}
    <category><text>$course$/top/{{ quiz.title | replace("/", "∕") }}/{{ pool.title | replace("/", "∕") }}</text></category>
  </question>
{% for title, question in pool.variants.items() %}
  <question type="cloze">
    <name><text>{{ title }}</text></name>
    <questiontext format="html"><text>{{ posed(question, quiz.words) }}</text></questiontext>
    <generalfeedback format="html"><text>{{ solved(question, quiz.words) }}</text></generalfeedback>
  </question>
{% endfor %}
{% endfor %}
{% endfor %}
</quiz>
