#include "base/numbers/number.h"

bool number_parse(const char *text, uint64_t *number) {
    uint64_t sum = 0;
    for (const char *at = text; *at; at++) {
        if (*at < '0' || *at > '9') return false;
        uint64_t digit = (uint64_t)(*at - '0');
        if (sum > (UINT64_MAX - digit) / 10) return false;
        sum = sum * 10 + digit;
    }
    if (*text) *number = sum;
    return *text != '\0';
}

bool number_parse_signed(const char *text, int64_t *number) {
    bool is_negative = *text == '-';
    uint64_t magnitude;
    if (!number_parse(text + is_negative, &magnitude) || magnitude > INT64_MAX) return false;
    *number = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}
