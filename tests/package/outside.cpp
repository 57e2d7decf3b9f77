bool answers_are_right();

int main() { return answers_are_right() ? 0 : 1; }
