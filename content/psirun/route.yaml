title: The {{ terms.trail }}
number: Number
name: "{{ terms.locale | cap }}"
note: Note
